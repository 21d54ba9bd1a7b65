"""Natural language inference from DAMRs. The usual model is in `matcher/`. The thesis's bridge:

1. Relation compression. A slot is a word, or a node that has no word. Each slot's destinations are
   ranked by their likeliest label in the Args or Nargs matrix, and the first `rows` are kept. The
   earlier slot wins a tie.
2. Features. For each rank, a slot is described by the features that `bridge.features` selects. The
   destination's features are multiplied by the probability that ranked it, whatever the label's
   last two digits.
3. Ranked rows. Each rank has its own projection and LSTM, which reduce its features to a vector.
   These are batch-normalised and summed into the sentence vector.
4. Classifier. One ReLU layer over `relu(p - h)`, `relu(h - p)` and `p * h`, where `p` and `h` are
   the two sentence vectors, then a softmax.

CBOW Projected passes each word vector through a ReLU layer, sums them and batch-normalises the sum.
`bridge.with_cbow` joins such a vector to the bridge's.

`bridge.encoder: graph` goes past the thesis, and replaces step 3. The ranks' projections are
averaged and read by a BiLSTM. Each slot then adds the states of its destinations and of its
sources, weighted by the relations' probabilities, and the result is max-pooled. A label with no
destination or relation feature switches that step off.
"""
