package levelcode

// Seal gives any bytes a sound head and checksum.
var Seal = seal
