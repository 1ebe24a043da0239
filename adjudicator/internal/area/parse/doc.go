// Package parse reads a player's lines as orders and standing orders, and tells
// them from chat. It sees no position, since orders can be filed ahead.
package parse
