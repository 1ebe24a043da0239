// Package phrase reads the parts of a line: places, units, powers and numbers.
// Orders, adjustments, modules and the scenario's set-up share it.
package phrase
