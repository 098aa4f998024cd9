// Package deploy holds the files that a host copies, so that tests can run those very files. It holds no logic.
package deploy

import _ "embed"

// Nginx is the example of a site.
//
//go:embed nginx.conf
var Nginx string
