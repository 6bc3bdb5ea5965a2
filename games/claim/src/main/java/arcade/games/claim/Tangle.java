package arcade.games.claim;

import arcade.games.claim.Field.Ground;
import arcade.kit.geometry.Angles;
import arcade.kit.maze.Cell;
import java.util.random.RandomGenerator;

/** The monster: a spinning rod that dashes about the open ground, and draws itself in where that is narrow. */
final class Tangle {
    private static final double LONGEST_ARM = 48;
    private static final double PROBE_GAP = Field.CELL / 2.0;

    /** Where the rod is: its middle, and the way from there to one end. */
    record Pose(double x, double y, double armX, double armY) {
        /** Says whether any of it lies on this kind of ground. */
        boolean touches(Field field, Ground ground) {
            int probes = 1 + (int) (Math.max(Math.abs(armX), Math.abs(armY)) / PROBE_GAP);
            for (int i = -probes; i <= probes; i++) {
                if (field.under(x + armX * i / probes, y + armY * i / probes) == ground) {
                    return true;
                }
            }
            return false;
        }
    }

    private final Field field;
    private final double pace;
    private final double aggression;
    private final RandomGenerator random;
    private Pose pose;
    private double angle;
    private double arm;
    private double dx;
    private double dy;
    private double wantedDx;
    private double wantedDy;
    private double wantedArm;
    private double spin;
    private int dashLeft;

    Tangle(Field field, double pace, double aggression, RandomGenerator random, double x, double y) {
        this.field = field;
        this.pace = pace;
        this.aggression = aggression;
        this.random = random;
        pose = new Pose(x, y, 0, 0);
    }

    void step(Marker marker) {
        if (--dashLeft <= 0) {
            boolean hunts = marker.isDrawing() && random.nextDouble() < aggression;
            dash(hunts ? Angles.of(marker.x() - pose.x(), marker.y() - pose.y()) : random.nextDouble(360));
        }
        // It eases into each dash, which gives the player a moment to read it.
        dx += (wantedDx - dx) / 12;
        dy += (wantedDy - dy) / 12;
        arm += (wantedArm - arm) / 20;
        Pose next =
                new Pose(pose.x() + dx, pose.y() + dy, arm * Angles.cos(angle + spin), arm * Angles.sin(angle + spin));
        if (next.touches(field, Ground.BORDER)) {
            recoil();
        } else {
            pose = next;
            angle += spin;
        }
    }

    private void recoil() {
        dash(Angles.of(-dx, -dy) + random.nextDouble(-70, 70));
        dx = wantedDx;
        dy = wantedDy;
        arm *= 0.8;
    }

    private void dash(double direction) {
        double speed = pace * random.nextDouble(0.8, 1.4);
        wantedDx = speed * Angles.cos(direction);
        wantedDy = speed * Angles.sin(direction);
        wantedArm = LONGEST_ARM * random.nextDouble(0.55, 1);
        spin = random.nextDouble(1, 3) * (random.nextBoolean() ? 1 : -1);
        dashLeft = random.nextInt(40, 110);
    }

    boolean cutsTrail() {
        return pose.touches(field, Ground.TRAIL);
    }

    Pose pose() {
        return pose;
    }

    Cell cell() {
        return Field.cellAt(pose.x(), pose.y());
    }
}
