// Package e2e tests the installed program as players meet it: in a real window under Xvfb, and in Chromium.
package e2e
