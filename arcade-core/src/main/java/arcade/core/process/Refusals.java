package arcade.core.process;

import arcade.runtime.plugin.FaultReport;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.wire.Reply;
import java.util.ArrayList;
import java.util.List;

/** Recognises, by the JDK's words for it, what a confined game was refused, and tells its author what to use instead. */
final class Refusals {
    private Refusals() {}

    /** Returns the advice for an exception's text or trace, or an empty string if it shows no refusal. */
    static String adviceFor(String text) {
        if (text.contains("Cannot run program")) {
            return "a confined game cannot start programs; use a Java library in its JAR";
        } else if (text.contains("SocketException") || text.contains("UnknownHostException")) {
            return "a confined game has no network; put the data in its JAR, and save with context.storage()";
        } else if (text.contains("Operation not permitted")
                || text.contains("Permission denied")
                || text.contains("AccessDeniedException")) {
            return "a confined game cannot use files; read its own with getResourceAsStream(), and save with"
                    + " context.storage()";
        }
        return "";
    }

    /** Returns a reply with advice added to its fault, or to the reasons why a JAR cannot be used. */
    static Reply explain(Reply reply) {
        if (reply instanceof Reply.Fault fault) {
            FaultReport report = fault.report();
            return new Reply.Fault(report.adding(aside(report.trace())), fault.steps(), fault.score());
        } else if (reply instanceof Reply.Inspected inspected) {
            List<String> reasons = new ArrayList<>();
            for (String reason : inspected.inspection().refusals()) {
                String explained = reason + aside(reason);
                reasons.add(explained.length() <= Inspection.MAX_REASON ? explained : reason);
            }
            return new Reply.Inspected(new Inspection(inspected.inspection().plugins(), reasons));
        }
        return reply;
    }

    private static String aside(String text) {
        String advice = adviceFor(text);
        return advice.isEmpty() ? "" : " (" + advice + ")";
    }
}
