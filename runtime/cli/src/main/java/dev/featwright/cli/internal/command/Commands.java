package dev.featwright.cli.internal.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;

/** The one list of commands. */
final class Commands {

    private Commands() {}

    /** Reading a command's annotations takes a while, so a parser has only the one that is named. */
    static CommandLine parserFor(List<String> arguments) {
        Map<String, Supplier<Action>> commands = new LinkedHashMap<>();
        commands.put("infer", InferCommand::new);
        commands.put("validate", ValidateCommand::new);
        commands.put("plan", PlanCommand::new);
        commands.put("run", RunCommand::new);
        commands.put("schedule", ScheduleCommand::new);
        commands.put("stream", StreamCommand::new);
        commands.put("serve", ServeCommand::new);
        commands.put("status", StatusCommand::new);
        commands.put("get", GetCommand::new);
        commands.put("catalog", CatalogCommand::new);
        commands.put("export", ExportCommand::new);
        commands.put("ddl", DdlCommand::new);
        commands.put("completion", CompletionCommand::new);
        if (!arguments.isEmpty() && commands.containsKey(arguments.get(0))) {
            commands.keySet().retainAll(Set.of(arguments.get(0)));
        }
        CommandLine parser = new CommandLine(new TopCommand());
        commands.forEach((name, command) -> parser.addSubcommand(name, command.get()));
        // A key or a file's name may start with @.
        parser.setExpandAtFiles(false);
        Values.register(parser);
        return parser;
    }
}
