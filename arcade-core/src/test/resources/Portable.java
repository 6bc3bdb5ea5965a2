/** A game with every kind of file, two modes and saved progress. A scores, B ends it, X throws and Y hangs. */
public class Portable implements Plugin, GameModule {
    GameContext context;
    int steps;
    int visit;
    long score;
    boolean over;
    Map<String, String> answers;

    public Header getHeader() {
        return Header.game(MAGIC, "portable", "</title><script>Portable")
                .withMode(GameMode.of("easy", "Easy"))
                .withMode(GameMode.of("hard", "Hard").withPlayers(1, 2))
                .withCover("art.png");
    }

    public GameModule getModule() { return new Portable(); }
    public void init(GameContext given) {
        context = given;
        answers = new Probes().all();
    }

    public void restart() {
        steps = 0;
        score = 0;
        over = false;
        visit = 1 + Integer.parseInt(context.storage().get("visits").orElse("0"));
        context.storage().put("visits", "" + visit);
        answers.forEach(context.storage()::put);
    }

    public void handleEvent(Event event) {
        if (event.pressed(Button.A)) score += 1 + context.random().nextInt(1);
        if (event.pressed(Button.B)) over = true;
        // Random input, with which the exporter plays, begins with empty storage.
        if (event.pressed(Button.X) && visit > 1) throw new IllegalStateException("<b>oops");
        while (event.pressed(Button.Y) && visit > 1) steps = steps * 3 + 1;
    }

    public void addTicks(long micros) { steps++; }

    public List<Drawable> getDrawables() {
        Text label = Text.of("0123" + steps, 0, 300, Color.WHITE).withFont("digits.ttf", 10 + steps % 50);
        return List.of(
                Sprite.of("art.png", 100, 100),
                Text.of(context.mode() + " POINTS " + score + " VISIT " + visit + " BEST " + context.bestScore().orElse(-1), 0, 0, Color.WHITE),
                Text.of(context.width(label) + " " + (long) (1e15 * StrictMath.pow(0.9, context.random().nextDouble())), 0, 16, Color.WHITE),
                Text.of("0123456789", 0, 200, Color.WHITE).withFont("digits.ttf", 57),
                label);
    }

    public List<Sound> getSounds() { return steps == 1 ? List.of(Sound.loop("music.ogg")) : List.of(); }
    public long getScore() { return score; }
    public boolean isOver() { return over; }
}
