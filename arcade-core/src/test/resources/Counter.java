/** A game on the bare API that shows its whole state. A scores, B ends it, and so does running out of time. */
public class Counter implements Plugin, GameModule {
    static final int LAST_STEP = 1200;

    GameContext context;
    int steps;
    int luck;
    int visit;
    long score;
    boolean over;
    String typed;

    public Header getHeader() { return Header.game(MAGIC, "counter", "Counter"); }
    public GameModule getModule() { return new Counter(); }
    public void init(GameContext given) { context = given; }

    public List<Resource> getResources() {
        return List.of(Resource.tones("hum", Tone.of(Wave.SINE, 440, 1000)));
    }

    public void restart() {
        steps = 0;
        score = 0;
        over = false;
        typed = "";
        visit = 1 + Integer.parseInt(context.storage().get("visits").orElse("0"));
    }

    public void handleEvent(Event event) {
        if (event.pressed(Button.A)) score++;
        if (event.pressed(Button.B)) over = true;
        if (event.pressed(Button.X)) context.setTextEntry(true);
        if (event instanceof TextEvent text) typed += text.text();
    }

    public void addTicks(long micros) {
        steps++;
        luck = context.random().nextInt(1000);
        context.storage().put("visits", "" + visit);
    }

    public List<Drawable> getDrawables() {
        return List.of(
                Rect.of(steps % 600, 352, 16, 16, Color.GREEN),
                Text.of("STEP " + steps + " POINTS " + score + " LUCK " + luck + " VISIT " + visit, 0, 0, Color.WHITE),
                Text.of("LEFT " + context.isHeld(Button.LEFT) + " TYPED " + typed + ".", 0, 16, Color.WHITE));
    }

    public List<Sound> getSounds() { return steps == 1 ? List.of(Sound.loop("hum")) : List.of(); }
    public long getScore() { return score; }
    public boolean isOver() { return over || steps == LAST_STEP; }
}
