package arcade.kit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules that apply when an actor of one kind moves into one of another. */
final class Pair {
    final Kind other;
    final Rule[] rules;

    /** For each rule, whether the mover is its first argument. */
    final boolean[] moverFirst;

    final boolean needsLink;

    /** The mover's next pair. A chain this short is quicker to walk than an array. */
    final @Nullable Pair next;

    Pair(Kind mover, Kind other, List<Rule> declared, @Nullable Pair next) {
        List<Rule> matching = new ArrayList<>();
        for (Rule rule : declared) {
            if (rule.moment != Rule.Moment.LEAVE
                    && (rule.takes(mover.type, other.type) || rule.takes(other.type, mover.type))) {
                matching.add(rule);
            }
        }
        this.other = other;
        this.next = next;
        rules = matching.toArray(new Rule[0]);
        moverFirst = new boolean[rules.length];
        boolean any = false;
        for (int i = 0; i < rules.length; i++) {
            moverFirst[i] = rules[i].takes(mover.type, other.type);
            any |= rules[i].needsLink;
        }
        needsLink = any;
    }

    boolean isSolid() {
        for (Rule rule : rules) {
            if (rule.isSolid()) {
                return true;
            }
        }
        return false;
    }
}
