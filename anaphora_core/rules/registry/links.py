"""Every cue to whether a phrase mentions an earlier entity again, under its theme.

A text has far more such pairs than anaphors, so `entities/cues.py` finds a pair's cues all at once, and each
predicate here only looks for its name among them. An example stars the entity, then the later phrase.
"""

from collections.abc import Collection
from operator import methodcaller

from anaphora_core.rules.registry.entries import Entry, Registry


def _cues(theme: str, **texts: str) -> list[Entry[Collection[str]]]:
    return [Entry(name, theme, "weighed", methodcaller("__contains__", name), texts[name]) for name in texts]


LINK_CUES: Registry[Collection[str]] = Registry(
    *_cues(
        "agreement",
        plural="Is plural. Example: Vi *unos libros*. Compré *los libros*.",
        other_number="Differs from the entity in number. Example: Vi *unos libros*. Compré *el libro*.",
        other_gender="Differs from the entity in gender. Example: Llegó *el juez*. Habló *la juez*.",
    ),
    *_cues(
        "binding",
        same_clause=(
            "Is in the clause of the entity's last phrase. Example: *Un vecino* saludó a *otro vecino*."
        ),
        nested="Is inside the entity's last phrase. Example: Llegó *el amigo* de *un amigo*.",
        its_subject="Is what *ser* says the entity is. Example: *Ana* es *la directora*.",
    ),
    *_cues(
        "distance",
        same_sentence=(
            "The entity was last named in this sentence. Example: *Un vecino* saludó a *otro vecino*."
        ),
        previous_sentence=(
            "The entity was last named a sentence before. Example: Vi *un libro*. Compré *el libro*."
        ),
        two_back="The entity was last named two sentences before. Example: Llegó *Ana*. Llovía. Vi a *Ana*.",
        few_back=(
            "The entity was last named three to five sentences before. "
            "Example: *Ana* llegó. Llovía. Tronaba. Vi a *Ana*."
        ),
        far_back=(
            "The entity is further back. "
            "Example: *Ana* llegó. Llovía. Tronaba. Nevaba. Llovía. Tronaba. Vi a *Ana*."
        ),
        first_offer=(
            "The entity is the first on offer, and not its subject. "
            "Example: Vi *un libro*. Compré *el libro*."
        ),
        only_offer="No other entity is on offer. Example: Vi *un libro*. Compré *el libro*.",
    ),
    *_cues(
        "role",
        as_subject="Is a subject. Example: Vi a *Ana*. *Ana* llegó.",
        as_object="Is a direct object. Example: Vi *un libro*. Compré *el libro*.",
        as_indirect="Is an object with *a*. Example: *Ana* llegó. Vi a *Ana*.",
        as_oblique="Is an oblique. Example: *Ana* llegó. Hablé con *Ana*.",
        as_predicate="Is a predicate. Example: *Ana* es *la directora*.",
        as_modifier="Modifies a noun. Example: *Ana* llegó. Vi el coche de *Ana*.",
        as_appositive=(
            "Is an appositive that names something else. Example: Vivo en *Lugo*. Ana, *Lugo*, ganó."
        ),
        was_subject="The entity was last a subject. Example: *Ana* llegó. Vi a *Ana*.",
        was_object="The entity was last a direct object. Example: Vi *un libro*. Compré *el libro*.",
        was_indirect="The entity was last an object with *a*. Example: Vi a *Ana*. *Ana* llegó.",
        was_oblique="The entity was last an oblique. Example: Hablé con *Ana*. *Ana* llegó.",
        was_predicate="The entity was last a predicate. Example: Es *un libro*. Compré *el libro*.",
        was_modifier="The entity last modified a noun. Example: Vi el coche de *Ana*. *Ana* llegó.",
        was_appositive="The entity was last an appositive. Example: Ana, *Lugo*, ganó. Vivo en *Lugo*.",
        was_conjunct="The entity was last a conjunct. Example: Llegaron Luis y *Ana*. Vi a *Ana*.",
        has_been_subject="The entity has been a subject. Example: *Ana* llegó. Vi a *Ana*.",
    ),
    *_cues(
        "topic",
        link="Holds of every pair. Example: Vi *un libro*. Compré *el libro*.",
        common="Is a common noun. Example: Vi *un libro*. Compré *el libro*.",
        proper="Is a proper name. Example: *Ana* llegó. Vi a *Ana*.",
        headless="Has no noun. Example: Llegaron *los dos*. Vi a *los dos*.",
        coordination="Is a coordination. Example: Llegaron *Luis y Ana*. Vi a *Luis y Ana*.",
        named="Holds a name. Example: *Ana* llegó. Vi a *Ana*.",
        definite="Has a definite article. Example: Vi *un libro*. Compré *el libro*.",
        indefinite="Has an indefinite determiner. Example: Vi *el libro*. Compré *un libro*.",
        demonstrative="Has a demonstrative. Example: Vi *un libro*. Compré *ese libro*.",
        possessive="Has a possessive. Example: Vi *un libro*. Compré *su libro*.",
        bare="Has no determiner. Example: Vende *pan*. Compré *pan*.",
        modified="Has a modifier. Example: Vi *un libro*. Compré *el libro caro*.",
        unmodified="Has no modifier. Example: Vi *un libro*. Compré *el libro*.",
        long="Has over six words. Example: Vi *un libro*. Compré *el libro de la hermana de Eva*.",
        quoted="Is inside a quotation. Example: *Ana* llegó. «*Ana* no vendrá», dijo Eva.",
        speaks="Is the subject of a verb of saying. Example: Vi a *Ana*. *Ana* dijo que llovía.",
        anaphoric_0=(
            "Its noun takes up an earlier one up to 8% of the time. Example: Esperé *un año*. Pasó *el año*."
        ),
        anaphoric_1="Its noun does so up to 20% of the time. Example: Vi *un libro*. Compré *el libro*.",
        anaphoric_2="Its noun does so up to 40% of the time. Example: Vi *un informe*. Leí *el informe*.",
        anaphoric_3="Its noun does so up to 60% of the time. Example: Llegó *el juez*. Habló *el juez*.",
        anaphoric_4="Its noun does so more often. Example: Llegó *el ministro*. Habló *el ministro*.",
        after_definite=(
            "The entity's same noun had a definite article. Example: Vi *el libro*. Compré *un libro*."
        ),
        after_indefinite=(
            "The entity's same noun had an indefinite determiner. Example: Vi *un libro*. Compré *el libro*."
        ),
        after_demonstrative=(
            "The entity's same noun had a demonstrative. Example: Compré *ese libro*. Vi *el libro*."
        ),
        after_possessive=(
            "The entity's same noun had a possessive. Example: Compré *su libro*. Vi *el libro*."
        ),
        after_bare="The entity's same noun had no determiner. Example: Vende *pan*. Compré *pan*.",
        seen_once="The entity has one phrase so far. Example: Vi *un libro*. Compré *el libro*.",
        seen_again="The entity has two or three phrases. Example: Ana llegó. Vi a *Ana*. Hablé con *Ana*.",
        seen_often=(
            "The entity has more. Example: Ana llegó. Vi a Ana. Hablé con Ana. Vi a *Ana*. *Ana* llegó."
        ),
        opens_text="The entity is in the text's first sentence. Example: Vi *un libro*. Compré *el libro*.",
        has_spoken=(
            "The entity was last the subject of a verb of saying. Example: *Ana* dijo que llovía. Vi a *Ana*."
        ),
        was_named="Has no name, and the entity has one. Example: *Ana* es *la directora*.",
    ),
    *_cues(
        "meaning",
        type_person="Is a person. Example: *Ana* llegó. Vi a *Ana*.",
        type_animal="Is an animal. Example: Vi *un perro*. Compré *el perro*.",
        type_company="Is an organisation. Example: Vi *una empresa*. Compré *la empresa*.",
        type_address="Is a place. Example: Vi *una ciudad*. Vivo en *la ciudad*.",
        type_time="Is a time. Example: Esperé *un año*. Pasó *el año*.",
        type_quantity="Is a quantity. Example: Vi *un kilo*. Compré *el kilo*.",
        type_abstract="Is something abstract. Example: Tengo *paciencia*. Perdí *la paciencia*.",
        type_event="Is an event. Example: Empezó *la reunión*. Terminó *la reunión*.",
        type_communication="Is something said or written. Example: Vi *un informe*. Leí *el informe*.",
        type_thing="Is a physical thing. Example: Vi *una puerta*. Abrió *la puerta*.",
        type_None="Is of no known kind. Example: Llegó *Zubiri*. Vi a *Zubiri*.",
        same_type="Is of the entity's kind. Example: Vi *un libro*. Compré *el libro*.",
        near_type="Is of a kind close to the entity's. Example: *La reunión* es *el problema*.",
        other_type="Is of another kind. Example: *Ana* es *el problema*.",
        same_head="Repeats a noun of the entity. Example: Vi *un libro*. Compré *el libro*.",
        same_label=(
            "Repeats the phrase, complements apart. Example: Vi *el libro de Eva*. Compré *el libro*."
        ),
        same_text="Repeats the whole phrase. Example: Llegó *el juez*. Habló *el juez*.",
        other_head="Repeats no noun of the entity. Example: *Ana* es *la directora*.",
        broader_noun=(
            "Its noun is a broader one for the entity. Example: Vi *un coche*. Compré *ese vehículo*."
        ),
        head_was_modifier=(
            "Its noun was a modifier of the entity. Example: Llegó el *hijo* del juez. Habló *ese juez*."
        ),
        pair_0=(
            "The two nouns corefer up to 2% of the time. Example: Llegó *el vecino*. Habló *el ministro*."
        ),
        pair_1="The two nouns corefer up to 15% of the time. Example: Llegó *el juez*. Habló *el ministro*.",
        pair_2=(
            "The two nouns corefer up to 35% of the time. Example: Llegó *el portavoz*. Habló *el ministro*."
        ),
        pair_3="The two nouns corefer more often. Example: Vi *un coche*. Compré *ese vehículo*.",
        same_name="Repeats the entity's name. Example: *Ana* llegó. Vi a *Ana*.",
        end_of_name="Is the end of the entity's name. Example: Llegó *Ana Ruiz*. Vi a *Ruiz*.",
        part_of_name="Is another part of the entity's name. Example: Llegó *Ana Ruiz*. Vi a *Ana*.",
        longer_name="Holds the entity's name, and more. Example: Vi a *Ruiz*. Llegó *Ana Ruiz*.",
        acronym="One name is the initials of the other. Example: Habló *la Unión Europea*. Ganó *la UE*.",
        other_name="Has a name unlike the entity's. Example: Llegó *Ana Ruiz*. Llegó *Eva Ruiz*.",
        known_modifiers=(
            "The entity had all its modifiers. Example: Vi *un libro caro*. Compré *el libro caro*."
        ),
        shared_modifiers=(
            "The entity had some of its modifiers. "
            "Example: Vi *un libro caro*. Compré *el libro caro de Eva*."
        ),
        other_modifiers=(
            "The entity had only other modifiers. Example: Vi *el libro de Eva*. Compré *el libro caro*."
        ),
        both_unmodified="Neither has a modifier. Example: Vi *un libro*. Compré *el libro*.",
    ),
)
