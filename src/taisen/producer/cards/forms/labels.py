"""What a designer calls each key and value of a pack. A verb carries its own `label`."""

from taisen.core import Phrase
from taisen.producer.cards.forms.art_labels import ART_VALUES

KEYS = {
    "name": Phrase("Name"),
    "singers": Phrase("Singers"),
    "cards": Phrase("Cards"),
    "decks": Phrase("Starter decks"),
    "about": Phrase("Description"),
    "flavour": Phrase("Flavour text"),
    "image": Phrase("Picture"),
    "focus": Phrase("Focal point"),
    "x": Phrase("From the left"),
    "y": Phrase("From the top"),
    "look": Phrase("Look"),
    "colour": Phrase("Signature colour"),
    "hair": Phrase("Hair"),
    "prop": Phrase("Prop"),
    "art": Phrase("Drawing"),
    "outfit": Phrase("Outfit"),
    "pose": Phrase("Pose"),
    "expression": Phrase("Expression"),
    "headwear": Phrase("Headwear"),
    "setting": Phrase("Background"),
    "motif": Phrase("Motif"),
    "type": Phrase("Type"),
    "singer": Phrase("Singer"),
    "class": Phrase("Class"),
    "fee": Phrase("Fee"),
    "voice": Phrase("Voice"),
    "cost": Phrase("Cost"),
    "promote": Phrase("Promotion"),
    "arrival": Phrase("On arrival"),
    "each_turn": Phrase("Each turn"),
    "ability": Phrase("Ability"),
    "effects": Phrase("Effect"),
    "performer": Phrase("Performer"),
    "stays": Phrase("Turns that it stays"),
    "when": Phrase("Condition"),
    "answering": Phrase("In answer to"),
    "rival_popularity": Phrase("Rival's minimum popularity"),
    "rival_funds": Phrase("Rival's minimum funds"),
    "behind": Phrase("Only when behind"),
    "do": Phrase("What it does"),
    "amount": Phrase("Amount"),
    "who": Phrase("Who"),
    "per": Phrase("For each"),
    "to": Phrase("Paid to"),
    "up_to": Phrase("Maximum class"),
    "only": Phrase("Only if"),
    # A key that means something else in one type is listed with that type's name.
    "Filter.class": Phrase("Minimum class"),
    "Filter.voice": Phrase("Minimum voice"),
}

HELP = {
    "flavour": Phrase("A line that gives the card its mood. It is never part of the rules."),
    "fee": Phrase("What it costs to hire her. A player starts with 20,000."),
    "promote": Phrase(
        "Class 1 has none. Classes 2 to 8 need a minimum voice. Classes 9 and 10 may ask more."
    ),
    "arrival": Phrase("Happens when she is hired or promoted."),
    "each_turn": Phrase("Happens at the start of each of your turns."),
    "ability": Phrase("She can use one ability a turn, instead of performing an event."),
    "performer": Phrase("Who may perform this event. If it is empty, any singer may."),
    "stays": Phrase("The event stays on the table, and acts in that many of your turns."),
    "when": Phrase("When this happening may be sprung. All that you fill in must hold."),
    "per": Phrase("Multiplies the amount."),
    "only": Phrase("The effect is skipped unless this holds."),
}

VALUES = {
    "type": {"singer": Phrase("Singer card"), "event": Phrase("Event"), "happening": Phrase("Happening")},
    "answering": {
        "singer": Phrase("A hire or a promotion"),
        "event": Phrase("Event"),
        "ability": Phrase("Ability"),
        "happening": Phrase("Happening"),
        "end": Phrase("The end of a turn"),
    },
    "who": {"you": Phrase("Yourself"), "rival": Phrase("The rival"), "both": Phrase("Both players")},
    "to": {"bank": Phrase("The bank"), "other": Phrase("The other player")},
    "per": {
        "class": Phrase("Class of the performer"),
        "voice": Phrase("Ten voice of the performer"),
        "singer": Phrase("Singer of yours"),
        "rival_singer": Phrase("Singer of the rival's"),
        "retired_singer": Phrase("Retired singer card of yours"),
        "face_down": Phrase("Face-down card of yours"),
        "staying": Phrase("Staying event of yours"),
    },
    "only": {
        "behind": Phrase("You are less popular"),
        "ahead": Phrase("You are more popular"),
        "poorer": Phrase("You have less funds"),
        "solo": Phrase("You have just one singer"),
        "second": Phrase("You went second"),
    },
    **ART_VALUES,
}

LANGUAGE_NAMES = {"en": Phrase("English"), "ja": Phrase("Japanese")}
