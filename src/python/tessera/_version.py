"""The version of the program that this package belongs to."""

VERSION = "0.1.0"
