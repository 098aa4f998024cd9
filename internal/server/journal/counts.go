package journal

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"
)

// Waiting counts the results in the queue, from every node.
func (j *Journal) Waiting(ctx context.Context) (int, error) {
	results, err := j.streams.Stream(ctx, resultStream)
	if err != nil {
		return 0, err
	}
	info, err := results.Info(ctx, jetstream.WithSubjectFilter(resultSubject))
	if err != nil {
		return 0, err
	}
	return int(info.State.Subjects[resultSubject]), nil
}
