package family

import "fmt"

// Single is a hook that at most one module of a scenario may provide, because
// it replaces a rule of the core. A hook that modules add to is a plain slice.
type Single[T any] struct {
	module string
	value  T
}

// Provide fills the hook on behalf of a module. It fails if another has done so.
func (h *Single[T]) Provide(hook, module string, value T) error {
	if h.module != "" {
		return fmt.Errorf("the modules %s and %s cannot be used together: both replace the rule for %s", h.module, module, hook)
	}
	h.module, h.value = module, value
	return nil
}

// Get returns what was provided, if anything was.
func (h *Single[T]) Get() (value T, provided bool) { return h.value, h.module != "" }
