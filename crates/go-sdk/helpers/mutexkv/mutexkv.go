// Package mutexkv has one lock for each key, as version 1 of the SDK had.
package mutexkv

import "sync"

// MutexKV is a set of locks, each made when its key is first used.
type MutexKV struct {
	locks sync.Map
}

// NewMutexKV returns a set in which no key is locked.
func NewMutexKV() *MutexKV {
	return &MutexKV{}
}

// Lock waits until the key is free, and takes it.
func (m *MutexKV) Lock(key string) {
	m.of(key).Lock()
}

// Unlock frees a key that Lock took.
func (m *MutexKV) Unlock(key string) {
	m.of(key).Unlock()
}

func (m *MutexKV) of(key string) *sync.Mutex {
	lock, _ := m.locks.LoadOrStore(key, &sync.Mutex{})
	return lock.(*sync.Mutex)
}
