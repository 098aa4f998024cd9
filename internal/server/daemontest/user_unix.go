//go:build unix

package daemontest

import (
	"os"
	"syscall"
)

// PostgreSQL refuses to run as root, so root's daemons run as this user and group.
const nobody = 65534

// unprivileged also gives a process a group of its own, which Ctrl+C does not reach.
func unprivileged() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setpgid: true}
	if os.Geteuid() == 0 {
		attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return attributes
}

func handOver(path string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	return os.Chown(path, nobody, nobody)
}
