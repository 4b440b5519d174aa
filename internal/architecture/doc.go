// Package architecture has only tests. They hold the direction of the imports that docs/architecture.md describes.
package architecture
