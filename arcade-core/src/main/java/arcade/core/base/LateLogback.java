package arcade.core.base;

import ch.qos.logback.classic.spi.LogbackServiceProvider;
import org.slf4j.ILoggerFactory;
import org.slf4j.helpers.NOPLogger;
import org.slf4j.helpers.NOP_FallbackServiceProvider;

/**
 * Starts Logback only once there is something to log, which in most launches is never. The cabinet asks for a logger
 * where it logs, but SQLite's driver asks as it loads, and so gets a silent one: its failures reach us as exceptions.
 */
public final class LateLogback extends NOP_FallbackServiceProvider {
    @Override
    public ILoggerFactory getLoggerFactory() {
        return name -> name.startsWith("org.sqlite.") ? NOPLogger.NOP_LOGGER : Started.LOGBACK.getLogger(name);
    }

    private static final class Started {
        static final ILoggerFactory LOGBACK = start();

        private static ILoggerFactory start() {
            LogbackServiceProvider provider = new LogbackServiceProvider();
            provider.initialize();
            return provider.getLoggerFactory();
        }
    }
}
