"""The one graph parser: nodes anchored at words, and then labelled edges between them.

It knows no formalism. A kind turns its graphs into `Targets`, and the answers of a `Run` back into
graphs: `graph` for AMR, and `mrs` for EDS and DMRS.

1. Encoder. The lowest layers of a pretrained transformer: frozen, tuned, or with low-rank adapters.
   A word is a learned mix of several layers, with the kind's features, under a BiLSTM.
2. Words. Each gets one tag, one category, and a probability of hosting each of the further nodes.
3. Concepts. A span chooses among candidates, which are scored by their features. So one that
   training never saw can win.
4. Relations. All pairs of nodes are scored at once: a biaffine term, the distance, and the
   encoder's attention between the two words. Pairs are scored twice, and between the rounds each
   node is told of its likely relations. A pair's probability comes from a score of its own, which
   allows re-entrancy, and from a softmax over each node's parent, which also gives the top.
5. Labels. Roles are scored only for the likely pairs. A node's marks are independent.
6. Extents, where the formalism has them. Each node points at the first and last word of its span.
"""
