/** The base of games that misbehave. A scores and B springs the trap. The tests add a subclass a line. */
public abstract class Puppet implements Plugin, GameModule {
    static final List<Object> HOARD = new LinkedList<>();

    GameContext context;
    boolean sprung;
    long score;
    int steps;

    public Header getHeader() {
        String name = getClass().getSimpleName();
        return Header.game(MAGIC, name.toLowerCase(Locale.ROOT), name);
    }

    public GameModule getModule() { return this; }
    public void init(GameContext given) { context = given; }
    public void restart() { sprung = false; score = 0; steps = 0; }

    public void handleEvent(Event event) {
        if (event.pressed(Button.A)) score++;
        if (event.pressed(Button.B)) { sprung = true; sneak(this::trap); }
    }

    public void addTicks(long micros) { steps++; }
    public long getScore() { return score; }

    public List<Drawable> getDrawables() {
        return sprung ? picture() : List.of(Text.of("STEP " + steps + " POINTS " + score, 0, 0, Color.WHITE));
    }

    /** What it does when B is pressed. */
    void trap() throws Exception {}

    /** What it draws from then on. */
    List<Drawable> picture() { return List.of(Text.of("SPRUNG POINTS " + score, 0, 0, Color.WHITE)); }

    interface Risky { void run() throws Exception; }

    static void sneak(Risky work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    static Thread thread(Risky work) {
        Thread thread = new Thread(() -> sneak(work));
        thread.start();
        return thread;
    }

    static List<Drawable> copies(int count, Drawable drawable) { return Collections.nCopies(count, drawable); }

    /** Starts a child and an orphaned grandchild, and prints their ids to a file. */
    static void breed(String file) throws Exception {
        new ProcessBuilder("sh", "-c", "(sleep 600 & echo $! >\"$0.part\"); echo $$ >>\"$0.part\"; mv \"$0.part\" \"$0\"; exec sleep 600", file).inheritIO().start();
        while (!new java.io.File(file).exists()) Thread.sleep(5);
    }

    // SUBCLASSES
}
