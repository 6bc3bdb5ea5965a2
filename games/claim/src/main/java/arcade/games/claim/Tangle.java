package arcade.games.claim;

import arcade.kit.Randoms;
import arcade.kit.geometry.Angles;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** The monster: spinning rods that dash about the open ground, and draw themselves in where that is narrow. */
final class Tangle implements Foe {
    /**
     * What sets one tangle apart from another.
     *
     * @param pace its usual pixels a step
     * @param aggression the chance that a dash is aimed at a marker that is drawing
     * @param arm the most pixels from its middle to the end of a rod
     */
    record Build(double pace, double aggression, double arm, int rods) {}

    private final Field field;
    private final Build build;
    private final RandomGenerator random;
    private List<Rod> rods;
    private double angle;
    private double arm;
    private double dx;
    private double dy;
    private double wantedDx;
    private double wantedDy;
    private double wantedArm;
    private double spin;
    private int dashLeft;

    Tangle(Field field, Build build, RandomGenerator random, double x, double y) {
        this.field = field;
        this.build = build;
        this.random = random;
        rods = List.of(new Rod(x, y, 0, 0));
    }

    @Override
    public void step(List<Marker> markers) {
        if (--dashLeft <= 0) {
            Marker prey = Randoms.pick(markers, random);
            boolean hunts = prey.isDrawing() && random.nextDouble() < build.aggression();
            dash(hunts ? Angles.of(prey.x() - x(), prey.y() - y()) : random.nextDouble(360));
        }
        // It eases into each dash, which gives the player a moment to read it.
        dx += (wantedDx - dx) / 12;
        dy += (wantedDy - dy) / 12;
        arm += (wantedArm - arm) / 20;
        List<Rod> next = new ArrayList<>(build.rods());
        for (int i = 0; i < build.rods(); i++) {
            next.add(Rod.at(x() + dx, y() + dy, arm, angle + spin + 180.0 * i / build.rods()));
            if (next.get(i).touchesBorder(field)) {
                recoil();
                return;
            }
        }
        rods = next;
        angle += spin;
    }

    private void recoil() {
        dash(Angles.of(-dx, -dy) + random.nextDouble(-70, 70));
        dx = wantedDx;
        dy = wantedDy;
        arm *= 0.8;
    }

    private void dash(double direction) {
        double speed = build.pace() * random.nextDouble(0.8, 1.4);
        wantedDx = speed * Angles.cos(direction);
        wantedDy = speed * Angles.sin(direction);
        wantedArm = build.arm() * random.nextDouble(0.55, 1);
        spin = random.nextDouble(1, 3) * (random.nextBoolean() ? 1 : -1);
        dashLeft = random.nextInt(40, 110);
    }

    boolean isGreat() {
        return build.rods() > 1;
    }

    @Override
    public List<Rod> rods() {
        return rods;
    }

    @Override
    public double reach(double steps) {
        return build.arm() + steps * build.pace() * (0.7 + build.aggression());
    }
}
