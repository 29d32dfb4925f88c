"""The one layout that every format is written from: styled paragraphs, with no positions yet."""
