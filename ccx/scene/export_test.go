package scene

// ForgetWarnings makes the process as it was before any node had been warned.
func ForgetWarnings() { warnedOffStage.Store(0) }
