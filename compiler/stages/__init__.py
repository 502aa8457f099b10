"""What each phase of the compiler gives the next: `Declarations`, then `Lowered`, then `Wired`."""
