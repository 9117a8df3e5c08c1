#include "referee/ruling.hpp"
