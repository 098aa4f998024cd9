package chip

import (
	"math"
	"math/rand/v2"
	"sync"
)

const (
	cycleBits  = 10
	cycleSize  = 1 << cycleBits
	octaves    = 8     // the richest table has 128 harmonics
	highestHz  = 20000 // no harmonic lies above this, which leaves vibrato room below half the sample rate
	noiseBits  = 15
	noiseSize  = 1 << noiseBits
	noiseClock = 32 // noise values for each cycle of the note's pitch
)

// wave is played as the difference between two readings of one table, some way apart. Two sawtooths make a
// pulse of any duty that way, and no difference has a constant offset.
type wave struct {
	// tables holds one cycle with 1, 2, 4… harmonics. Each repeats its first value at the end, to interpolate.
	tables func() [][]float32
	bits   uint32  // of a table's length
	speed  float64 // passes through the table for each cycle of the pitch
	gap    float64 // between the two readings, in passes; 0 leaves it to the voice's duty
}

var waves = map[string]*wave{
	"pulse":    {harmonicTables(sawtoothHarmonic), cycleBits, 1, 0},
	"triangle": {harmonicTables(triangleHarmonic), cycleBits, 1, 0.5},
	"noise":    {noiseTables, noiseBits, float64(noiseClock) / noiseSize, 0.37},
	"hiss":     {noiseTables, noiseBits, float64(noiseClock) / noiseSize, 1.0 / noiseSize},
}

// table picks the richest table that does not alias at the given pitch.
func (w *wave) table(hz float64) []float32 {
	tables := w.tables()
	_, fitting := math.Frexp(highestHz / hz)
	return tables[min(fitting, len(tables))-1]
}

func sawtoothHarmonic(n int) float64 {
	return 2 / math.Pi / float64(n)
}

func triangleHarmonic(n int) float64 {
	sign := [4]float64{0, 1, 0, -1}[n%4]
	return sign * 4 / (math.Pi * math.Pi) / float64(n*n)
}

func harmonicTables(strength func(harmonic int) float64) func() [][]float32 {
	return sync.OnceValue(func() [][]float32 {
		var sine [cycleSize]float32
		for i := range sine {
			sine[i] = float32(math.Sin(2 * math.Pi * float64(i) / cycleSize))
		}
		tables := make([][]float32, octaves)
		sum := make([]float32, cycleSize+1)
		harmonic := 1
		for octave := range tables {
			for ; harmonic <= 1<<octave; harmonic++ {
				level := float32(strength(harmonic))
				for i := range sum {
					sum[i] += level * sine[i*harmonic%cycleSize]
				}
			}
			tables[octave] = append(tables[octave], sum...)
		}
		return tables
	})
}

var noiseTables = sync.OnceValue(func() [][]float32 {
	random := rand.NewPCG(1, 2)
	table := make([]float32, noiseSize+1)
	for i := range noiseSize {
		table[i] = float32(random.Uint64()&1) - 0.5
	}
	table[noiseSize] = table[0]
	return [][]float32{table}
})
