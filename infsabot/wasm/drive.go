package wasm

import (
	"slices"

	"regolith/engine/wasm"
	"regolith/infsabot"
)

const (
	// keyFuel is the cost of unpacking or adding a key, which pays for packing it again too.
	keyFuel = 2 * wasm.FuelPerStep
	// mostKept is the most keys whose room is kept for the next decision, since emptying a map takes as long as it is large.
	mostKept = 64
)

// openDrive is a hard drive while a module uses it. It is unpacked when it is first needed.
type openDrive struct {
	packed            infsabot.Drive
	unpacked, changed bool
	// keys are in the order written.
	keys   []string
	values map[string]string
	// most is the most keys that values has held.
	most int
}

func (d *openDrive) reset(packed infsabot.Drive) {
	d.packed = packed
	d.unpacked = false
	d.changed = false
}

func (d *openDrive) unpack(c *wasm.Call) {
	if d.unpacked {
		return
	}
	if d.values == nil || d.most > mostKept {
		*d = openDrive{packed: d.packed, values: map[string]string{}}
	}
	clear(d.values)
	d.keys = d.keys[:0]
	for key, value := range d.packed.All() {
		c.ChargeCopy(len(key) + len(value))
		d.add(c, key, value)
	}
	d.unpacked = true
}

func (d *openDrive) add(c *wasm.Call, key, value string) {
	c.Charge(keyFuel)
	d.keys = append(d.keys, key)
	d.values[key] = value
	d.most = max(d.most, len(d.keys))
}

// set takes a key and a value from a call's arguments.
func (d *openDrive) set(c *wasm.Call) {
	d.unpack(c)
	d.changed = true
	key, value := c.Text(0), c.Text(2)
	if _, found := d.values[key]; found {
		d.values[key] = value
	} else {
		d.add(c, key, value)
	}
}

func (d *openDrive) pack() infsabot.Drive {
	if !d.changed {
		return d.packed
	}
	return d.packed.Replaced(func(yield func(key, value string) bool) {
		for _, key := range d.keys {
			if !yield(key, d.values[key]) {
				return
			}
		}
	})
}

func driveCount(r *robot, c *wasm.Call) {
	r.drive.unpack(c)
	c.Return(len(r.drive.keys))
}

func driveKey(r *robot, c *wasm.Call) {
	r.drive.unpack(c)
	if c.Unsigned(0) >= len(r.drive.keys) {
		c.Fail("there is no key %d; the drive has %d", c.Int(0), len(r.drive.keys))
	}
	c.ReturnText(1, r.drive.keys[c.Int(0)])
}

func driveGet(r *robot, c *wasm.Call) {
	r.drive.unpack(c)
	if value, found := r.drive.values[string(c.Bytes(0))]; found {
		c.ReturnText(2, value)
	} else {
		c.Return(none)
	}
}

func driveSet(r *robot, c *wasm.Call) { r.drive.set(c) }

func childDriveSet(r *robot, c *wasm.Call) { r.child.set(c) }

func driveRemove(r *robot, c *wasm.Call) {
	d := &r.drive
	d.unpack(c)
	key := c.Text(0)
	if _, found := d.values[key]; !found {
		return
	}
	c.ChargeCopy(len(d.keys) * (len(key) + keyFuel))
	at := slices.Index(d.keys, key)
	d.keys = slices.Delete(d.keys, at, at+1)
	delete(d.values, key)
	d.changed = true
}
