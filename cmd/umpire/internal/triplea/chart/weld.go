package chart

func (d *drawing) simplify() {
	for _, s := range d.shapes() {
		for i, r := range s.rings {
			s.rings[i] = r.simplified(1.5)
		}
	}
}
