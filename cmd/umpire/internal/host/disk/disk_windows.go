package disk

import (
	"io/fs"

	"golang.org/x/sys/windows"
)

// Others is empty, since a file on Windows has its folder's access list and no
// permissions of this kind.
const Others fs.FileMode = 0

var fullDisk = []error{windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL}

func free(path string) (int64, error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return 0, err
	}
	var n uint64
	err = windows.GetDiskFreeSpaceEx(name, &n, nil, nil)
	return int64(n), err
}
