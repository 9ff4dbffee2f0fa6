package record

import (
	"slices"

	"regolith/engine/wire"
	"regolith/infsabot"
	"regolith/infsabot/internal/orders"
)

// scribe writes the records of a live match. It shares their long texts, and
// leaves out the drives and the messages of a team that has spent its budget for them.
type scribe struct {
	budget budget
	pool   orders.Pool
	// drives and messages are what each team has spent.
	drives, messages [2]int
	// written is the memory of all the records so far.
	written int
	record  []byte
}

// held returns the memory of the records and their shared texts.
func (s *scribe) held() int { return s.written + s.pool.Cost }

// spent reports whether one of the budgets has been passed, or that for all of them.
func (s *scribe) spent(used, budget int) bool {
	return used > budget || s.drives[infsabot.A]+s.drives[infsabot.B]+s.messages[infsabot.A]+s.messages[infsabot.B] > s.budget.texts
}

// write returns the record of the turn whose orders are in.
func (s *scribe) write(game *infsabot.Game) []byte {
	s.record = s.record[:0]
	for _, team := range infsabot.Teams {
		written := game.WrittenOrders(team)
		if len(written) == game.Count(team) {
			s.record = append(s.record, written...) // Each is a single byte.
			continue
		}
		for r := wire.NewReader(written); r.Len() > 0; {
			head := r.Byte()
			if _, _, whole := orders.Simple(head); whole {
				s.record = append(s.record, head)
			} else {
				s.writeOrder(orders.Read(r, head, nil), team)
			}
		}
		if s.spent(s.drives[team], s.budget.drives) {
			game.Relay(team, 0)
		}
	}
	record := slices.Clone(s.record)
	s.written += cap(record)
	return record
}

func (s *scribe) writeOrder(o orders.Order, team infsabot.Team) {
	if s.spent(s.drives[team], s.budget.drives) {
		o.OmitEdits()
	}
	if s.spent(s.messages[team], s.budget.messages) && o.Size > 0 {
		o.Unrecorded = true
		o.Text = nil
	}
	text := s.pool.CostOf(o.Text)
	if len(o.Text) > 0 {
		s.messages[team] += text + notePrice
	}
	before := len(s.record) + s.pool.Cost
	s.record = o.Append(s.record, &s.pool)
	if o.Edit != nil || o.Child != nil {
		s.drives[team] += len(s.record) + s.pool.Cost - before - text + notePrice
	}
}
