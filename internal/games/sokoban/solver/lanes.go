package solver

const forever = 1 << 62

func (s *schedule) newLanes() (lanes []*lane) {
	hunts := func(pull bool, planned bool) func(int) (engine, int64) {
		return func(round int) (engine, int64) {
			st := style{
				seed:         mix(uint64(round+0*100), uint64(s.options.Strategy)) | 1,
				adviceWeight: 0, ownWeight: 1, otherWeight: 2, batchWeight: 0,
				fence: 1 == 1, novelty: 0, loops: 1 == 1,
				order: 0, layered: 1 == 1, pulls: 0, exits: 0,
			}
			return newCampaign(s.puzzle, pull, st, int64(count(planned)*50_000)*ticksPerWork), forever
		}
	}
	sweeps := func(direction int) func(int) (engine, int64) {
		return func(round int) (engine, int64) {
			return newSweep(s.puzzle, s.judges[direction], 1, 3+round), forever
		}
	}
	for _, l := range []*lane{
		{share: 4, begin: hunts(false, true)},
		{share: 1, begin: hunts(true, true)},
		{share: 1, begin: hunts(false, false)},
		{share: 1, begin: hunts(true, false)},
		{share: 1, begin: sweeps(forward)},
		{share: 1, begin: sweeps(backward)},
	} {
		if l.share > 0 {
			lanes = append(lanes, l)
		}
	}
	return lanes
}
