/** A game that runs on a JVM, with a call on each line of never() that an export must refuse. */
public class Unportable implements Plugin, GameModule {
    public Header getHeader() { return Header.game(MAGIC, "unportable", "Unportable"); }
    public GameModule getModule() { return new Unportable(); }
    public void restart() {}
    public void handleEvent(Event event) {}
    public void addTicks(long micros) { if (micros < 0) never(micros); }
    public List<Drawable> getDrawables() { return List.of(); }

    static void unreachable() { System.nanoTime(); }
    static void never(long n) {
        if (n == -11) new java.awt.Polygon();
        if (n == -12) Math.random();
        if (n == -13) new Thread();
        if (n == -14) new Properties().keySet();
        if (n == -15) arcade.web.client.Glue.store("arcade", "taken");
        if (n == -16) script();
    }

    @org.teavm.jso.JSBody(script = "fetch('/')")
    static native void script();

    public static class Compiler implements org.teavm.vm.spi.TeaVMPlugin {
        public void install(org.teavm.vm.spi.TeaVMHost host) { System.out.println("PLUGIN RAN"); }
    }
}
