/** A game that stores progress. A gains a level, X buys a sword and Y a shield with its one coin, and B ends it. */
public class Saver implements Plugin, GameModule {
    GameContext context;
    Storage storage;
    int steps;
    boolean over;

    public Header getHeader() { return Header.game(MAGIC, "saver", "Saver"); }
    public GameModule getModule() { return new Saver(); }
    public void init(GameContext given) { context = given; }

    public void restart() { steps = 0; over = false; storage = context.storage(); }

    public void handleEvent(Event event) {
        if (event.pressed(Button.A)) storage.put("level", "" + (getScore() + 1));
        if (event.pressed(Button.X)) buy("sword");
        if (event.pressed(Button.Y)) buy("shield");
        if (event.pressed(Button.B)) over = true;
    }

    void buy(String item) {
        if (storage.get("spent").isEmpty()) {
            storage.put("spent", "all");
            storage.put(item, "owned");
        }
    }

    public void addTicks(long micros) { steps++; }
    public long getScore() { return Long.parseLong(storage.get("level").orElse("0")); }
    public boolean isOver() { return over; }

    public List<Drawable> getDrawables() {
        String items = storage.get("sword").map(owned -> " sword").orElse("") + storage.get("shield").map(owned -> " shield").orElse("");
        return List.of(Text.of("STEP " + steps + " LEVEL " + getScore() + " HAS" + items + ".", 0, 0, Color.WHITE));
    }
}
