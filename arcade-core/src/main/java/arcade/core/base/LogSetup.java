package arcade.core.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.RollingPolicyBase;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.status.NopStatusListener;
import ch.qos.logback.core.util.FileSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import org.slf4j.Logger;

/** Sends the log to a rolling file and never to the console, which may be a display. Logback finds it as a service. */
public final class LogSetup extends ContextAwareBase implements Configurator {
    @Override
    public ExecutionStatus configure(LoggerContext context) {
        context.getStatusManager().add(new NopStatusListener());
        ch.qos.logback.classic.Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(Level.INFO);
        Path file = Home.ofUser().logFile();
        try {
            Disk.folder(Objects.requireNonNull(file.getParent()));
            Disk.touch(file);
            root.addAppender(appender(context, file));
        } catch (IOException readOnly) {
            root.setLevel(Level.OFF);
        }
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    private static RollingFileAppender<ILoggingEvent> appender(LoggerContext context, Path file) {
        RollingFileAppender<ILoggingEvent> appender = new RollingFileAppender<>();
        appender.setContext(context);
        appender.setFile(file.toString());

        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setCharset(UTF_8);
        encoder.setPattern("%d %-5level %logger{0}: %msg%n");
        encoder.start();
        appender.setEncoder(encoder);

        Rotation rolling = new Rotation(file);
        rolling.setContext(context);
        rolling.setParent(appender);
        rolling.start();
        appender.setRollingPolicy(rolling);

        SizeBasedTriggeringPolicy<ILoggingEvent> trigger = new SizeBasedTriggeringPolicy<>();
        trigger.setContext(context);
        trigger.setMaxFileSize(new FileSize(4 * FileSize.MB_COEFFICIENT));
        trigger.start();
        appender.setTriggeringPolicy(trigger);

        appender.start();
        return appender;
    }

    /** Keeps three older logs. Logback's own policies read the path as a pattern, in which % cannot be escaped. */
    private static final class Rotation extends RollingPolicyBase {
        private final Path file;

        Rotation(Path file) {
            this.file = file;
        }

        @Override
        public String getActiveFileName() {
            return file.toString();
        }

        @Override
        public void rollover() {
            try {
                for (int number = 3; number > 0; number--) {
                    Path newer = number == 1 ? file : Path.of(file + "." + (number - 1));
                    if (Files.exists(newer)) {
                        Files.move(newer, Path.of(file + "." + number), StandardCopyOption.REPLACE_EXISTING);
                    }
                }
                Disk.touch(file);
            } catch (IOException e) {
                addError("The log cannot be rotated", e);
            }
        }
    }
}
