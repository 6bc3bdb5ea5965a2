package arcade.games.rocks;

/** What each of the first ten levels brings, in order, and the words that introduce it. */
enum Feature {
    ORE("A ROCK WITH A GEM LEAVES A CRYSTAL, WHICH MULTIPLIES YOUR SCORE"),
    FREIGHTERS("SHOOT ONE DOWN, AND FETCH ITS POD"),
    IRON("EACH RING TAKES ONE MORE HIT"),
    COMETS("GET OFF THE LINE, OR SHOOT ALONG IT"),
    HUNTERS("THEY AIM AT WHERE YOU WILL BE"),
    ICE("IT SHATTERS ALL AT ONCE"),
    MINES("THEY WAKE WHEN YOU COME NEAR"),
    MAGMA("IT BLOWS UP ALL THAT IS NEAR, SO SHOOT FROM AFAR"),
    BLACK_HOLE("IT PULLS AT SHIPS AND BENDS SHOTS"),
    MOTHERSHIP("BREAK THROUGH ITS PLATES");

    final String hint;

    Feature(String hint) {
        this.hint = hint;
    }

    String title() {
        return name().replace('_', ' ');
    }
}
