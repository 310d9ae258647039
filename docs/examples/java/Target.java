import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.ToNumberPolicy;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Lets a Covey agent call Java objects by reflection. The public methods of this class are those of `sut`. */
public class Target {
    public TreeSet<Long> newSet() {
        return new TreeSet<>();
    }

    record Request(long id, String op, int on, String name, List<Object> args) {}

    /** A handle is a place in this list. */
    private final List<Object> objects = new ArrayList<>(List.of(this));

    private Map<String, Object> answer(Request request) throws ReflectiveOperationException {
        Object receiver = objects.get(request.on);
        switch (request.op) {
            case "start", "reset":
                objects.subList(1, objects.size()).clear();
                return Map.of();
            case "size":
                return Map.of("value", ((Collection<?>) receiver).size());
            case "data":
                return Map.of("value", receiver);
            case "call":
                return call(receiver, request.name, request.args.stream().map(this::decode).toArray());
            default:
                return Map.of("refused", "Target.java has no operation '" + request.op + "'");
        }
    }

    private Map<String, Object> call(Object receiver, String name, Object[] args) throws IllegalAccessException {
        for (Method method : receiver.getClass().getMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == args.length) {
                try {
                    return Collections.singletonMap("value", encode(method.invoke(receiver, args)));
                } catch (InvocationTargetException failure) {
                    Throwable thrown = failure.getCause();
                    String message = thrown.getMessage() == null ? "" : thrown.getMessage();
                    return Map.of("error", Map.of("type", thrown.getClass().getSimpleName(), "message", message));
                }
            }
        }
        return Map.of("refused", receiver.getClass().getSimpleName() + " has no such '" + name + "'");
    }

    private Object encode(Object value) {
        if (value == null || value instanceof Number || value instanceof String || value instanceof Boolean) {
            return value;
        }
        objects.add(value);
        return Map.of("$handle", objects.size() - 1, "type", value.getClass().getSimpleName());
    }

    private Object decode(Object value) {
        boolean isHandle = value instanceof Map<?, ?> map && map.containsKey("$handle");
        return isHandle ? objects.get(((Long) ((Map<?, ?>) value).get("$handle")).intValue()) : value;
    }

    public static void main(String[] arguments) throws Exception {
        Gson json = new GsonBuilder().setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE).create();
        Target target = new Target();
        try (BufferedReader requests = Files.newBufferedReader(Path.of(System.getenv("COVEY_REQUESTS")));
             PrintWriter replies = new PrintWriter(Files.newBufferedWriter(Path.of(System.getenv("COVEY_REPLIES"))), true)) {
            for (String line; (line = requests.readLine()) != null;) {
                Request request = json.fromJson(line, Request.class);
                Map<String, Object> reply = new HashMap<>(target.answer(request));
                reply.put("id", request.id);
                replies.println(json.toJson(reply));
            }
        }
    }
}
