/** Every kind of drawable, which moves for a second and then stands still, over a hum. It shows its input. X starts typing. */
public class Sampler implements Plugin, GameModule {
    GameContext context;
    int steps;
    String last;
    String typed;

    public Header getHeader() {
        return Header.game(MAGIC, "sampler", "</title><b>Sampler")
                .withControl("Move", Button.LEFT, Button.RIGHT)
                .withControl("<i>Fire", Button.A);
    }

    public GameModule getModule() { return new Sampler(); }
    public void init(GameContext given) { context = given; }

    static Pixels pattern(int side, int phase) {
        int[] argb = new int[side * side];
        for (int i = 0; i < argb.length; i++) argb[i] = i % 7 == 0 ? 0x80FFFFFF : 0xFF000000 | (i / side == phase % side ? phase * 999 : i * 77777);
        return Pixels.of(side, side, argb);
    }

    public List<Resource> getResources() {
        return List.of(Resource.tones("hum", Tone.of(Wave.SINE, 200, 1000)), Resource.picture("tile", pattern(16, 3)));
    }

    public void restart() { steps = 0; last = ""; typed = ""; }

    public void handleEvent(Event event) {
        if (event.pressed(Button.X)) context.setTextEntry(true);
        if (event instanceof TextEvent text) typed += text.text();
        else if (!(event instanceof MouseEvent mouse && mouse.kind() == MouseEvent.Kind.MOVE)) last = (last + event + "   ").replaceFirst("^.*(.{76})$", "$1");
    }

    public void addTicks(long micros) { steps++; }

    public List<Drawable> getDrawables() {
        int t = Math.min(steps, 60);
        List<String> held = new ArrayList<>();
        for (Button button : Button.values()) if (context.isHeld(button)) held.add(button.name());
        return List.of(
                Text.of("HELD " + String.join(" ", held) + ".", 0, 0, Color.WHITE),
                Text.of(last, 0, 16, Color.WHITE),
                Text.of("TYPED " + typed + ".", 0, 32, Color.WHITE),
                Text.of("Ж ą ► e\u0301", 400, 60 + t, Color.YELLOW).withScale(2),
                Rect.of(t, 80, 200, 100, Color.BLUE.withAlpha(120)).withOutline(9),
                Circle.of(90, 90 + t, 77, Color.RED),
                Line.of(0, 380, 5 * t, 200, Color.CYAN).withThickness(3),
                Polygon.of(Color.GREEN, 300, 100, 380, 130 + t, 280, 220),
                Sprite.of("tile", 450, 220).withScale(3.5, 2.5).withRotation(t / 7.0),
                Group.of(List.of(TileMap.of(0, 0, 3, List.of(Sprite.of("tile", 0, 0)), new int[6]))).withOffset(200 + t, 300),
                Bitmap.of(540, 280, pattern(40, t)).withScale(2));
    }

    public List<Sound> getSounds() { return steps == 1 ? List.of(Sound.loop("hum")) : List.of(); }
}
