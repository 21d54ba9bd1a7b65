"""The joint parser: the `anchored` network, whose one pass fills a whole DAMR.

- A word's features come from the lexicon, the word lists and the value rules. Its tag is an IOBES
  tag, its category that of a name, and it hosts the implicit concepts. So names are found by the
  network, which has the gazetteer as a feature.
- Each likely span chooses among up to 18 candidates: the concepts that its words had in training,
  the frames of a verb with a particle up to six words on, and those from its spelling and from
  PropBank's senses and aliases. One feature is a sense's share in PropBank's examples and in
  `srl_corpora`.
- A node knows its concept, its frame's roles, and which of them usually stand before and after its
  word. Its marks are its attributes.

None of these raised Smatch on dev:

- all 12 layers of RoBERTa-base in place of 8, or as many operations' worth of ModernBERT-base, when
  frozen;
- forbidding the roles that a predicate's frame lacks, which are a feature instead;
- pooling an implicit concept's probability over its hosts;
- choosing spans again in the light of their relations;
- aligning the corpus again with the trained model, though the links came closer to LEAMR's;
- training the heads further on EDS and roles beside AMR;
- the spanning decoder, which remains as a setting.
"""
