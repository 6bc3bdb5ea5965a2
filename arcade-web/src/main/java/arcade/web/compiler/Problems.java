package arcade.web.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;

/** Describes the compiler's problems for an author, each at the nearest line of the game that leads to it. */
record Problems(CallGraph calls, GameClasses game) {
    private static final int MAX_LINES = 20;

    List<String> describe(List<Problem> problems) {
        Map<String, String> byPlace = new LinkedHashMap<>();
        for (Problem problem : problems) {
            byPlace.putIfAbsent(place(problem.getLocation()), what(problem));
        }
        List<String> lines = new ArrayList<>();
        byPlace.forEach((place, what) -> lines.add(place + ": " + what));
        return lines.size() <= MAX_LINES
                ? lines
                : Stream.concat(
                                lines.stream().limit(MAX_LINES),
                                Stream.of("and " + (lines.size() - MAX_LINES) + " more"))
                        .toList();
    }

    private static String what(Problem problem) {
        Object subject = problem.getParams().length == 1 ? problem.getParams()[0] : null;
        if (subject != null && problem.getText().contains("not found")) {
            String name = subject instanceof MethodReference method
                    ? method.getClassName() + "." + method.getName().replace("<init>", "new")
                    : subject instanceof FieldReference field
                            ? field.getClassName() + "." + field.getFieldName()
                            : subject.toString();
            String[] andAdvice = GameClasses.originalName(name).split(Pattern.quote(GameClasses.BEFORE_ADVICE), 2);
            return andAdvice[0] + " is not available in a browser" + (andAdvice.length > 1 ? ". " + andAdvice[1] : "");
        }
        DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
        problem.render(text);
        return text.getText();
    }

    private String place(@Nullable CallLocation problem) {
        if (problem == null || problem.getMethod() == null) {
            return "in the game";
        }
        Set<MethodReference> seen = new HashSet<>();
        Queue<CallLocation> nearestFirst = new ArrayDeque<>(List.of(problem));
        while (!nearestFirst.isEmpty()) {
            CallLocation location = nearestFirst.remove();
            if (game.has(location.getMethod().getClassName())) {
                return name(location);
            } else if (seen.add(location.getMethod())) {
                nearestFirst.addAll(callersOf(location.getMethod()));
            }
        }
        return name(problem);
    }

    private List<CallLocation> callersOf(MethodReference method) {
        List<CallLocation> callers = new ArrayList<>();
        CallGraphNode node = calls.getNode(method);
        for (CallSite site : node == null ? List.<CallSite>of() : node.getCallerCallSites()) {
            for (CallGraphNode caller : site.getCallers()) {
                callers.add(new CallLocation(
                        caller.getMethod(),
                        site.getLocations(caller).stream().findFirst().orElse(null)));
            }
        }
        return callers;
    }

    private static String name(CallLocation call) {
        String method = GameClasses.originalName(call.getMethod().getClassName()) + "."
                + call.getMethod().getName();
        TextLocation line = call.getSourceLocation();
        return line == null || line.getFileName() == null
                ? method
                : method + " (" + line.getFileName().replaceFirst(".*/", "") + ":" + line.getLine() + ")";
    }
}
