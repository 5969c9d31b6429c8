"""The psychic card game: hands, casting, force battles, markers, and a file for each power."""
