"""What is left of a graph that is anchored and recovered, with no mistake by the network."""

from damr.formats.mrs.tokens import in_characters
from damr.formats.mrs.types import FORMALISMS, Formalism, SpanGraph
from damr.models.mrs.anchoring import Example, Place
from damr.models.mrs.edges import best_roles, connected
from damr.models.mrs.labels import is_part_of_speech, tag_of
from damr.models.mrs.recovery import node_of
from damr.models.mrs.tables import MrsTables, bundle_of, edge_labels


class RoundTrip:
    """It knows only the labels, candidates and constants of `tables`."""

    def __init__(self, tables: MrsTables) -> None:
        self._tables, self._featurizer = tables, tables.featurizer()

    def __call__(self, example: Example, formalism: Formalism) -> SpanGraph:
        tables, tokens, gold = self._tables, example.tokens, getattr(example, formalism)
        words = [token.form.lower() for token in tokens]
        known = {Place.OWN: tables.tags, Place.QUANTIFIER: tables.categories}
        nodes = {}
        for at, (slot, node) in enumerate(zip(example.slots, example.eds.nodes, strict=True)):
            label = tag_of(slot.label) if slot.place is Place.OWN else slot.label
            if label not in known.get(slot.place, tables.hosted):
                continue
            if is_part_of_speech(label):
                options = self._featurizer.options(words, slot.host, label).concepts
                label = slot.label if slot.label in options else options[0]
            bundle = bundle_of(node) if list(bundle_of(node)) in tables.bundles else ()
            nodes[at] = node_of(
                slot._replace(label=label), node[1:3], bundle, tokens, tables.constants
            )
        if not nodes:
            return SpanGraph([], [], None)
        new = {old: at for at, old in enumerate(nodes)}
        offers = best_roles(
            (new[source], new[target], label.split("|")[FORMALISMS.index(formalism)], 1.0)
            for (source, target), label in edge_labels(example).items()
            if source in new and target in new and label in tables.roles
        )
        graph = SpanGraph([*nodes.values()], [], new.get(gold.top), new.get(gold.main_event))
        return in_characters(connected(graph, offers, formalism), tokens)
