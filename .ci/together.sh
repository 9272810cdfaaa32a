# Source this. `together one other` runs those functions at once, prints what each said, and fails
# if any did. Most checks use one core, or wait for cards to land.
together() {
    local logs check failed=()
    local -A process_of
    logs=$(mktemp -d)
    for check in "$@"; do
        (
            "$check"
            echo "$check was done at $SECONDS s"
        ) >"$logs/$check" 2>&1 &
        process_of[$check]=$!
    done
    for check in "$@"; do
        wait "${process_of[$check]}" || failed+=("$check")
        printf '\n-- %s\n' "$check"
        cat "$logs/$check"
    done
    rm -r "$logs"
    ((${#failed[@]} == 0)) || { echo "Failed: ${failed[*]}" >&2 && return 1; }
}
