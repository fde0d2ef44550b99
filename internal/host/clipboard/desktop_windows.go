package clipboard

import (
	"fmt"
	"runtime"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	formatUnicodeText = 13
	movableMemory     = 2
)

type desktop struct{}

func user32(name string) *windows.LazyProc {
	return windows.NewLazySystemDLL("user32.dll").NewProc(name)
}

func kernel32(name string) *windows.LazyProc {
	return windows.NewLazySystemDLL("kernel32.dll").NewProc(name)
}

// whileOpen waits for other programs, which hold the clipboard for a moment after each copy. The thread that opens it must close it.
func whileOpen(f func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	open, deadline := user32("OpenClipboard"), time.Now().Add(time.Second)
	for {
		opened, _, err := open.Call(0)
		if opened != 0 {
			break
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("opening it: %w", err)
		}
		time.Sleep(5 * time.Millisecond)
	}
	defer func() { _, _, _ = user32("CloseClipboard").Call() }()
	return f()
}

// whileLocked gives f the address of a block of movable memory.
func whileLocked(block uintptr, f func(address uintptr)) error {
	address, _, err := kernel32("GlobalLock").Call(block)
	if address == 0 {
		return err
	}
	f(address)
	_, _, _ = kernel32("GlobalUnlock").Call(block)
	return nil
}

// write leaves out NUL, which would end the text.
func (*desktop) write(text string) error {
	units, err := windows.UTF16FromString(strings.ReplaceAll(text, "\x00", ""))
	if err != nil {
		return err
	}
	size := uintptr(2 * len(units))
	block, _, err := kernel32("GlobalAlloc").Call(movableMemory, size)
	if block == 0 {
		return err
	}
	err = whileLocked(block, func(address uintptr) {
		_, _, _ = kernel32("RtlMoveMemory").Call(address, uintptr(unsafe.Pointer(&units[0])), size)
	})
	if err == nil {
		err = whileOpen(func() error { return handOver(block) })
	}
	if err != nil {
		_, _, _ = kernel32("GlobalFree").Call(block)
	}
	return err
}

// handOver makes the block the system's, unless it fails.
func handOver(block uintptr) error {
	emptied, _, err := user32("EmptyClipboard").Call()
	if emptied == 0 {
		return err
	}
	taken, _, err := user32("SetClipboardData").Call(formatUnicodeText, block)
	if taken == 0 {
		return err
	}
	return nil
}

func (*desktop) read(done func(string)) error {
	var units []uint16
	err := whileOpen(func() error {
		block, _, _ := user32("GetClipboardData").Call(formatUnicodeText)
		if block == 0 { // it holds no text
			return nil
		}
		size, _, _ := kernel32("GlobalSize").Call(block)
		units = make([]uint16, min(size/2, MaxBytes+1))
		return whileLocked(block, func(address uintptr) {
			_, _, _ = kernel32("RtlMoveMemory").Call(uintptr(unsafe.Pointer(unsafe.SliceData(units))), address, uintptr(2*len(units)))
		})
	})
	if err != nil {
		return err
	}
	done(windows.UTF16ToString(units))
	return nil
}

func (*desktop) close() {}
