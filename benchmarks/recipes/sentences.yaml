# No kernel here either, and one operator's own code is most of the time.
process:
- remove_long_words_mapper: {max_len: 30}
- remove_repeat_sentences_mapper: {}
