package arcade.e2e;

import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Skips a class on Windows. Unlike {@code @DisabledOnOs}, it holds for subclasses too. */
final class NeedsUnix implements ExecutionCondition {
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        return OS.WINDOWS.isCurrentOs()
                ? ConditionEvaluationResult.disabled("it runs bin/arcade and other Unix programs")
                : ConditionEvaluationResult.enabled("this is Unix");
    }
}
