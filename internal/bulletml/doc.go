// Package bulletml compiles BulletML 0.21 and runs it in integers. Its Field is also the bullet pool of
// the shooters. It knows no game, no screen and no clock.
//
// Compile each file once, and make a Field of the patterns. Then, each tick:
//
//	field.SetTarget(seat, ship)          // what aimed shots aim at
//	field.Emitter(id).Pos = enemy        // for an id from field.Start
//	field.Step()
//	hit := field.Touch(probe, onGraze)
//	for _, bullet := range field.Bullets() { ... }
//
// Lengths are Fixed pixels, with x right and y down. Directions are degrees, 0 up, clockwise.
// A Field is copied and hashed for rollback, and gives the same results on every processor.
package bulletml
