#include "names/script_conversion.hpp"
