/** A bitmap that changes in every step, under a shake, a flash and music. It ends after five seconds. */
public class Storm implements Plugin, GameModule {
    int steps;

    public Header getHeader() { return Header.game(MAGIC, "storm", "Storm"); }
    public ArcadeModule getModule() { return new Storm(); }
    public List<Resource> getResources() { return List.of(Resource.tones("wind", Tone.of(Wave.SAW, 200, 1000))); }
    public void restart() { steps = 0; }
    public void addTicks(long micros) { steps++; }
    public long getScore() { return steps; }
    public boolean isOver() { return steps >= 300; }
    public List<Sound> getSounds() { return steps == 1 ? List.of(Sound.loop("wind").asMusic()) : List.of(); }

    public List<Drawable> getDrawables() {
        int[] sky = new int[160 * 96];
        Arrays.fill(sky, 0xFF000000 | steps);
        return List.of(
                Group.of(Bitmap.of(0, 0, Pixels.of(160, 96, sky))).withShake(3, 0),
                Rect.of(0, 200, 9, 9, Color.WHITE).asFlash(),
                Text.of("STEP " + steps, 0, 100, Color.WHITE));
    }
}
