package served

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// Usage is what a server has taken of the machine.
type Usage struct {
	CPU                  time.Duration // user and system, of all threads
	ResidentMiB, PeakMiB int
}

// Usage asks the kernel.
func (s Server) Usage() (Usage, error) {
	const clockTick = 10 * time.Millisecond
	folder := fmt.Sprintf("/proc/%d/", s.cmd.Process.Pid)
	stat, statErr := os.ReadFile(folder + "stat")
	status, err := os.ReadFile(folder + "status")
	if err = errors.Join(statErr, err); err != nil {
		return Usage{}, err
	}
	// Fields are numbered as in proc(5). The second is a name, which may hold spaces.
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	field := func(number int) int {
		value, bad := strconv.Atoi(fields[number-3])
		err = errors.Join(err, bad)
		return value
	}
	mebibytes := func(name string) (kibibytes int) {
		_, line, _ := strings.Cut(string(status), name+":")
		if _, bad := fmt.Sscan(line, &kibibytes); bad != nil {
			err = errors.New("the server has died")
		}
		return kibibytes >> 10
	}
	used := Usage{time.Duration(field(14)+field(15)) * clockTick, mebibytes("VmRSS"), mebibytes("VmHWM")}
	return used, err
}
