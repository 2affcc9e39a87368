"""Every sentence, in a catalogue for each language, and the speaker that says them."""
