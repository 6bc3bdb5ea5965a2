package arcade.bench;

import java.math.BigDecimal;
import java.math.MathContext;

/** Prints each figure beside its target as a row of a Markdown table, and remembers a miss. */
public final class Report {
    private boolean missed;

    public Report() {
        System.out.println("| Measure | Arcade | Peer | Ratio | Target | |");
        System.out.println("|---|---|---|---|---|---|");
    }

    /** Compares a time, a size or anything else where less is better. The ratio is the peer's over ours. */
    public void cost(String measure, String unit, double ours, String peer, double theirs, double target) {
        compare(measure, unit, ours, peer, theirs, theirs / ours, target);
    }

    /** Does the same where there is no target. */
    public void cost(String measure, String unit, double ours, String peer, double theirs) {
        String other = peer + " " + figure(theirs, unit);
        System.out.println(
                "| " + String.join(" | ", measure, figure(ours, unit), other, number(theirs / ours) + "x") + " | | |");
    }

    /** Compares a speed. The ratio is ours over the peer's. */
    public void rate(String measure, String unit, double ours, String peer, double theirs, double target) {
        compare(measure, unit, ours, peer, theirs, ours / theirs, target);
    }

    /** Holds a figure that has no peer against a ceiling. */
    public void atMost(String measure, String unit, double ours, double limit) {
        row(measure, figure(ours, unit), "", "", "at most " + figure(limit, unit), ours <= limit);
    }

    /** Holds a figure that has no peer against a floor. */
    public void atLeast(String measure, String unit, double ours, double limit) {
        row(measure, figure(ours, unit), "", "", "at least " + figure(limit, unit), ours >= limit);
    }

    /** Prints a figure that has no target. */
    public void note(String measure, String unit, double ours) {
        System.out.println("| " + measure + " | " + figure(ours, unit) + " | | | | |");
    }

    /** Ends the process, with status 1 if a target was missed. */
    public void exit() {
        System.exit(missed ? 1 : 0);
    }

    private void compare(
            String measure, String unit, double ours, String peer, double theirs, double ratio, double target) {
        String other = peer + " " + figure(theirs, unit);
        row(measure, figure(ours, unit), other, number(ratio) + "x", number(target) + "x", ratio >= target);
    }

    private void row(String measure, String ours, String peer, String ratio, String target, boolean met) {
        missed |= !met;
        System.out.println(
                "| " + String.join(" | ", measure, ours, peer, ratio, target, met ? "met" : "MISSED") + " |");
    }

    private static String figure(double value, String unit) {
        return number(value) + " " + unit;
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
